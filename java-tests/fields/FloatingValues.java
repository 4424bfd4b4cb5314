package fields;

import cts.Scenario;

final class FloatingValues implements Scenario {
  private final Values[] samples = {
    of(-0.0f, -0.0),
    of(Float.MIN_VALUE, Double.MIN_VALUE),
    of(-Float.MIN_NORMAL, -Double.MIN_NORMAL),
    of(Float.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY),
    of(0.1f, 0.1)
  };
  private final Copying withBytecode = new BytecodeCopying(samples);
  private final Copying withJni = new JniCopying(samples);

  private static Values of(float single, double precise) {
    Values values = new Values();
    values.single = single;
    values.precise = precise;
    return values;
  }

  @Override
  public void run() {
    withBytecode.run();
    withJni.run();
  }
}
