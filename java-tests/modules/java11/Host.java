package modules.home;

public final class Host {
  private static int secret;

  private Host() {}

  public static void greet() {}
}
