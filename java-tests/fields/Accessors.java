package fields;

import cts.Agent;
import cts.Scenario;

final class Accessors implements Scenario {
  static final class Bean {
    long wide;
    boolean flag;

    long getWide() {
      return wide;
    }

    boolean isFlag() {
      return flag;
    }

    void setWide(long value) {
      wide = value;
    }
  }

  private final Bean bean = Agent.name("bean", new Bean());

  @Override
  public void run() {
    bean.setWide(-5);
    bean.getWide();
    bean.isFlag();
  }
}
