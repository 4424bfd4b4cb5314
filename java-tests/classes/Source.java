package classes;

import cts.EventSource;
import cts.Loader;

final class Source extends EventSource {
  private final byte[] plain = Loader.classFile("classes.Kind$Plain");

  Source() {
    // Loads the helper classes while no event is enabled.
    provoke();
  }

  @Override
  protected void provoke() {
    Loader.initialize(new Loader().define(null, plain));
  }
}
