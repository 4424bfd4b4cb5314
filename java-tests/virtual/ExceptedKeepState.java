package virtual;

import cts.ThreadControl;

final class ExceptedKeepState extends Quartet {
  @Override
  void play() {
    report("resume but 0, 2:", AllVirtual.resumeExcept(thread(0), thread(2)));
    report("suspend 0, 2:", ThreadControl.suspendList(thread(0), thread(2)));
    report("suspend but 0, 1, 2:", AllVirtual.suspendExcept(thread(0), thread(1), thread(2)));
    report("resume but 0, 1:", AllVirtual.resumeExcept(thread(0), thread(1)));
    report("resume:", AllVirtual.resumeExcept());
  }
}
