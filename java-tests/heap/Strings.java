package heap;

import static heap.Tags.label;

import cts.Agent;
import cts.Scenario;
import java.util.Arrays;

final class Strings implements Scenario {
  @Override
  public void run() {
    label("String", String.class);
    char[] wide = new char[70_000];
    Arrays.fill(wide, 'w');
    wide[69_999] = 'z';
    Object[] strings = {
      label("ascii", new String("abc")),
      label("equal", new String("abc")),
      label("empty", new String(new char[0])),
      label("latin", new String("\u0080\u00e9\u00ff")),
      label("nul", new String("a\0b")),
      label("beyond latin", new String("a\u0100\u20ac\uffff")),
      label("surrogates", new String("\ud83d\ude00\udc00")),
      label("literal", "\u0416eap"),
      label("part", "abcdef".substring(2, 4)),
      label("wide", new String(wide)),
      label("not a string", new StringBuilder("abc"))
    };
    Agent.call("walk", (Object) label("start", strings));
  }
}
