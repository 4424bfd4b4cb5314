package methods;

final class NativeEcho implements Echo {
  @Override public native boolean z(boolean value);

  @Override public native byte b(byte value);

  @Override public native char c(char value);

  @Override public native short s(short value);

  @Override public native int i(int value);

  @Override public native long j(long value);

  @Override public native float f(float value);

  @Override public native double d(double value);

  @Override public native Object l(Object value);

  @Override public native int[] a(int[] value);
}
