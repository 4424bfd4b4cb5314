package instrumentation;

import cts.Agent;
import cts.Scenario;

final class PrefixByName implements Scenario {
  @Override
  public void run() {
    Natives natives = Agent.name("receiver", new Natives());
    Agent.call("bind");
    Agent.say(Natives.ofBoolean(true));
    Agent.say(Natives.ofByte((byte) -128));
    Agent.say(Natives.ofChar('\ufffe'));
    Agent.say(Natives.ofShort((short) -32768));
    Agent.say(natives.of(-0x7654_3210));
    Agent.say(natives.of(0x1234_5678_9abc_def0L));
    Agent.say(natives.ofFloat(-1.5f));
    Agent.say(Natives.ofDouble(-0.0));
    Agent.say(natives.first(new Object[] {natives}));
    natives.all(true, (byte) -2, 'c', (short) -4, 5, -6L << 32, 7.5f, -8.25, "nine");
  }
}
