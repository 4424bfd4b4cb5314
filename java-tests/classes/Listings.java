package classes;

import cts.Agent;

/** The Java half of listings.hpp. */
final class Listings {
  static final Class<?>[] PRIMITIVE_ARRAYS = {
    boolean[].class, byte[].class, char[].class, short[].class, int[].class, long[].class,
    float[].class, double[].class, long[][][].class
  };

  private Listings() {}

  static void loaded(String label, Class<?>... classes) {
    Agent.call("loaded", label, classes);
  }

  static void initiated(String label, ClassLoader loader, Class<?>... classes) {
    Agent.call("initiated", label, classes, loader);
  }
}
