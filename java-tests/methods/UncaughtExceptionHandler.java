package methods;

final class UncaughtExceptionHandler extends UncaughtException
    implements Thread.UncaughtExceptionHandler {
  UncaughtExceptionHandler() {
    dying.setUncaughtExceptionHandler(this);
  }

  @Override
  public void uncaughtException(Thread thread, Throwable exception) {
    Thrower.answer();
  }
}
