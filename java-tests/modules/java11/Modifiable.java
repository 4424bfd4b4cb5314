package modules;

import cts.Agent;
import cts.Scenario;

final class Modifiable implements Scenario {
  @Override
  public void run() {
    World world = new World(World.Grant.NOTHING);
    Agent.say("unnamed:", Agent.call("is modifiable", World.class.getModule()));
    Agent.say("unnamed:", Agent.call("is modifiable", world.getUnnamedModule()));
    for (Module module : new Module[] {world.home, world.plaza, Object.class.getModule()}) {
      Object isModifiable = Agent.call("is modifiable", module);
      Object result = Agent.call("add reads", module, world.other);
      Agent.say(module.getName(), isModifiable, result, "reads", module.canRead(world.other));
    }
  }
}
