package codemaps;

/** No compiler can inline these methods, or leave out a call of one. */
public final class Callee implements Runnable {
  Callee() {}

  public static native void byStatic();

  public native void byVirtual();

  @Override
  public native void run();
}
