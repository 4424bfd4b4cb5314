package redefinition;

import cts.Agent;
import cts.Loader;
import cts.Scenario;
import cts.Versions;
import java.util.Arrays;

final class SeveralClasses implements Scenario {
  private static final int COPIES = 70;

  private final Class<?>[] copies = new Class<?>[COPIES];

  /** Each copy with the version of one of the letters, in turn. */
  private Object[] versions(String letters) {
    Object[] versions = new Object[2 * COPIES];
    for (int index = 0; index < COPIES; index++) {
      versions[2 * index] = copies[index];
      versions[2 * index + 1] =
          index < letters.length()
              ? Versions.of(Plain.A.class, letters.charAt(index))
              : versions[2 * (index - letters.length()) + 1];
    }
    return versions;
  }

  private void attempt(String title, Object... versions) {
    Object error = Change.attempt(versions);
    StringBuilder answers = new StringBuilder();
    for (Class<?> copy : copies) {
      answers.append(Change.versionOf(copy));
    }
    Agent.say(title, error, answers.toString());
  }

  @Override
  public void run() {
    byte[] original = Versions.of(Plain.A.class, 'A');
    for (int index = 0; index < COPIES; index++) {
      copies[index] = new Loader().define(Plain.A.class.getName(), original);
    }
    attempt("all:", versions("BC"));
    attempt("the first two:", Arrays.copyOf(versions("AB"), 4));
    attempt("none:");
    for (int position : new int[] {0, 1, COPIES - 1}) {
      Object[] versions = versions("C");
      versions[2 * position] = int[].class;
      attempt("with an array:", versions);
    }
  }
}
