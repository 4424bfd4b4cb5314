package methods;

final class StaticEcho implements Echo {
  static final class Statics {
    static boolean z(boolean value) {
      return value;
    }

    static byte b(byte value) {
      return value;
    }

    static char c(char value) {
      return value;
    }

    static short s(short value) {
      return value;
    }

    static int i(int value) {
      return value;
    }

    static long j(long value) {
      return value;
    }

    static float f(float value) {
      return value;
    }

    static double d(double value) {
      return value;
    }

    static Object l(Object value) {
      return value;
    }

    static int[] a(int[] value) {
      return value;
    }
  }

  @Override
  public boolean z(boolean value) {
    return Statics.z(value);
  }

  @Override
  public byte b(byte value) {
    return Statics.b(value);
  }

  @Override
  public char c(char value) {
    return Statics.c(value);
  }

  @Override
  public short s(short value) {
    return Statics.s(value);
  }

  @Override
  public int i(int value) {
    return Statics.i(value);
  }

  @Override
  public long j(long value) {
    return Statics.j(value);
  }

  @Override
  public float f(float value) {
    return Statics.f(value);
  }

  @Override
  public double d(double value) {
    return Statics.d(value);
  }

  @Override
  public Object l(Object value) {
    return Statics.l(value);
  }

  @Override
  public int[] a(int[] value) {
    return Statics.a(value);
  }
}
