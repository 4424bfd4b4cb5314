package threads;

import cts.Activity;

final class TimedStates extends States {
  @Override
  boolean covers(Activity activity) {
    return !super.covers(activity);
  }
}
