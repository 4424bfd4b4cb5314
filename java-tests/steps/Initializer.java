package steps;

import cts.Scenario;

final class Initializer implements Scenario {
  static final class ByNew {
    static int value = 1;
  }

  static final class ByRead {
    static int value = 1;
  }

  static final class ByWrite {
    static int value = 1;
  }

  static final class ByCall {
    static int value = 1;

    static void call() {}
  }

  static final class ByReflection {
    static int value = 1;
  }

  @Override
  public void run() throws ClassNotFoundException {
    new ByNew();
    int value = ByRead.value;
    ByWrite.value = value;
    ByCall.call();
    Class.forName("steps.Initializer$ByReflection");
  }
}
