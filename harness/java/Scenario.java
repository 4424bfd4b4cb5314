package cts;

/** The Java half of a test. The entry, steps and exit of {@code run} itself are not traced. */
public interface Scenario {
  void run() throws Throwable;
}
