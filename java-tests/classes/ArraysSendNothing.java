package classes;

import cts.Agent;
import cts.Scenario;
import java.lang.reflect.Array;

final class ArraysSendNothing implements Scenario {
  @Override
  public void run() throws ClassNotFoundException {
    Class<?> plain = Class.forName("classes.Kind$Plain");
    Agent.say(Array.newInstance(plain, 1));
    Agent.say(Class.forName("[[Lclasses.Kind$Plain;"));
    Agent.call("make an array", Class.forName("[[Lclasses.Kind$Plain;"));
    Agent.say(new short[1][1][1][1][1], new Scenario[0], void.class);
  }
}
