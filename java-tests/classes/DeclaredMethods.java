package classes;

import cts.Agent;
import cts.Loader;
import cts.Scenario;

final class DeclaredMethods implements Scenario {
  interface Parent {
    default void optional() {}

    void required();
  }

  interface Child extends Parent {
    void own();
  }

  abstract static class Partial implements Parent {}

  static final class Whole extends Partial {
    @Override
    public void required() {}
  }

  @Override
  public void run() {
    for (Class<?> type : new Class<?>[] {Parent.class, Child.class, Partial.class, Whole.class}) {
      Agent.call("list", Loader.initialize(type));
    }
  }
}
