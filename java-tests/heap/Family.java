package heap;

import static heap.Tags.label;

import cts.Agent;
import cts.Scenario;

/** Instances of related classes, each behind an object of another class. */
final class Family implements Scenario {
  interface Relative {}

  abstract static class Ancestor {}

  static class Parent extends Ancestor implements Relative {
    int age;
    Object next;

    Parent(int age, Object next) {
      this.age = age;
      this.next = next;
    }
  }

  static final class Child extends Parent {
    Child(int age, Object next) {
      super(age, next);
    }
  }

  private Object start;

  private static Object build() {
    label("Relative", Relative.class);
    label("Ancestor", Ancestor.class);
    label("Parent", Parent.class);
    label("Child", Child.class);
    label("Parent[]", Parent[].class);
    label("Child[]", Child[].class);
    Parent last = new Parent(70, label("text", new String("hi")));
    Child child = label("child", new Child(7, label("parents", new Parent[] {last})));
    Parent parent = label("parent", new Parent(40, label("children", new Child[] {child})));
    return label("start", new Object[] {parent, label("numbers", new int[] {6})});
  }

  @Override
  public void run() {
    start = build();
    Agent.call("walk");
  }
}
