package methods;

final class InstanceEcho implements Echo {
  @Override
  public boolean z(boolean value) {
    return value;
  }

  @Override
  public byte b(byte value) {
    return value;
  }

  @Override
  public char c(char value) {
    return value;
  }

  @Override
  public short s(short value) {
    return value;
  }

  @Override
  public int i(int value) {
    return value;
  }

  @Override
  public long j(long value) {
    return value;
  }

  @Override
  public float f(float value) {
    return value;
  }

  @Override
  public double d(double value) {
    return value;
  }

  @Override
  public Object l(Object value) {
    return value;
  }

  @Override
  public int[] a(int[] value) {
    return value;
  }
}
