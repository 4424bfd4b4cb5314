package instrumentation;

/** A native method for each type of argument and result. */
final class Natives {
  static native boolean ofBoolean(boolean value);

  static native byte ofByte(byte value);

  static native char ofChar(char value);

  static native short ofShort(short value);

  native int of(int value);

  native long of(long value);

  synchronized native float ofFloat(float value);

  static synchronized native double ofDouble(double value);

  native Object first(Object[] values);

  native void all(boolean z, byte b, char c, short s, int i, long j, float f, double d, Object l);
}
