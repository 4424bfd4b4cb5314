package methods;

final class SynchronizedEcho implements Echo {
  @Override
  public synchronized boolean z(boolean value) {
    return value;
  }

  @Override
  public synchronized byte b(byte value) {
    return value;
  }

  @Override
  public synchronized char c(char value) {
    return value;
  }

  @Override
  public synchronized short s(short value) {
    return value;
  }

  @Override
  public synchronized int i(int value) {
    return value;
  }

  @Override
  public synchronized long j(long value) {
    return value;
  }

  @Override
  public synchronized float f(float value) {
    return value;
  }

  @Override
  public synchronized double d(double value) {
    return value;
  }

  @Override
  public synchronized Object l(Object value) {
    return value;
  }

  @Override
  public synchronized int[] a(int[] value) {
    return value;
  }
}
