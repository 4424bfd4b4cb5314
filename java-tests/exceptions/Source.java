package exceptions;

import cts.EventSource;

final class Source extends EventSource {
  private final Error error = new Error();

  @Override
  protected void provoke() {
    Handlers.own(error);
  }
}
