package steps;

import cts.Scenario;

final class Opcodes implements Scenario {
  @Override
  public void run() {
    Storage.constants();
    Storage.narrowLocals();
    Storage.longAndDoubleLocals();
    Storage.wideLocals();
    Storage.arrays();
    Storage.stack();
    Arithmetic.integers();
    Arithmetic.longs();
    Arithmetic.reals();
    Arithmetic.conversions();
    Members.objects();
    Members.fields();
    Members.idle();
  }
}
