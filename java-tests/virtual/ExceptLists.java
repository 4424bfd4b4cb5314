package virtual;

final class ExceptLists extends Quartet {
  @Override
  void play() {
    report("suspend but 1, 3:", AllVirtual.suspendExcept(thread(1), thread(3)));
    report("resume:", AllVirtual.resumeExcept());
    report("suspend but 2, 0, 2:", AllVirtual.suspendExcept(thread(2), thread(0), thread(2)));
    report("suspend:", AllVirtual.suspendExcept());
    report("resume but 3, 0, 1:", AllVirtual.resumeExcept(thread(3), thread(0), thread(1)));
    report("resume but 1:", AllVirtual.resumeExcept(thread(1)));
    report("resume:", AllVirtual.resumeExcept());
  }
}
