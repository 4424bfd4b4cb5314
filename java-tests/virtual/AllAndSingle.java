package virtual;

import cts.ThreadControl;

final class AllAndSingle extends Quartet {
  @Override
  void play() {
    report("suspend 0:", ThreadControl.suspend(thread(0)));
    report("suspend all:", AllVirtual.suspendExcept());
    report("suspend all:", AllVirtual.suspendExcept());
    report("suspend 1:", ThreadControl.suspend(thread(1)));
    report("resume 0:", ThreadControl.resume(thread(0)));
    report("resume 0, 1, 3:", ThreadControl.resumeList(thread(0), thread(1), thread(3)));
    report("suspend 1, 2:", ThreadControl.suspendList(thread(1), thread(2)));
    report("resume all:", AllVirtual.resumeExcept());
    report("resume all:", AllVirtual.resumeExcept());
    report("resume 2:", ThreadControl.resume(thread(2)));
    report("suspend 0, 3:", ThreadControl.suspendList(thread(0), thread(3)));
    report("resume all:", AllVirtual.resumeExcept());
  }
}
