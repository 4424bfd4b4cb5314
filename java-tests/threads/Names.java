package threads;

import cts.Agent;
import cts.Scenario;
import java.util.Arrays;

final class Names implements Scenario {
  @Override
  public void run() {
    char[] filler = new char[70_000];
    Arrays.fill(filler, 'x');
    String[] names = {
      "", " %s ", "a\0b", "\u00e9", "\u20ac", "\ud83d\ude00", "\ud800", new String(filler) + "end"
    };
    for (String name : names) {
      Agent.call("name", new Thread(name), new ThreadGroup(name));
    }
  }
}
