package heap;

import cts.Agent;

/** The tags of the test's first environment. */
final class Tags {
  private Tags() {}

  /** Names the object, and gives it a tag by which a heap walk knows that name. */
  static <T> T label(String name, T object) {
    Agent.call("label", name, object);
    return object;
  }

  static native void set(Object object, long tag);

  static native long get(Object object);

  /** How many objects GetObjectsWithTags finds. */
  static native int count(long tag);

  /** ForceGarbageCollection. */
  static native void collect();

  /** A different tag for each number, which uses all 64 bits and is never zero. */
  static long spread(int number) {
    return (number + 1L) * 0x9e37_79b9_7f4a_7c15L;
  }
}
