package breakpoints;

import cts.EventSource;

final class Source extends EventSource {
  @Override
  protected void provoke() {}
}
