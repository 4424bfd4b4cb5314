package instrumentation;

import cts.Agent;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** What instrumented code calls, and the code that calls it. */
final class Tracker {
  private static final String NAME = "instrumentation/Tracker";
  private static final List<String> SITE_METHODS = new ArrayList<>();
  private static final List<Label> SITE_CALLS = new ArrayList<>();

  static boolean silent;
  static int entries;

  private Tracker() {}

  static void entered(String method) {
    entries++;
    if (!silent) {
      Agent.say("tracked", method);
    }
  }

  static void reached(int site) {
    Agent.call("site", describe(site));
  }

  static void allocated(Object object, int site) {
    Agent.say("allocated", object);
    Agent.call("site", describe(site));
  }

  static void callEntered(MethodVisitor code, String method) {
    code.visitLdcInsn(method);
    code.visitMethodInsn(Opcodes.INVOKESTATIC, NAME, "entered", "(Ljava/lang/String;)V", false);
  }

  /** Adds six bytes of code. */
  static void callReached(MethodVisitor code, String method) {
    callWithSite(code, method, "reached", "(I)V");
  }

  /** Adds seven bytes of code, which pass on the object on top of the stack. */
  static void callAllocated(MethodVisitor code, String method) {
    code.visitInsn(Opcodes.DUP);
    callWithSite(code, method, "allocated", "(Ljava/lang/Object;I)V");
  }

  private static void callWithSite(
      MethodVisitor code, String method, String tracker, String descriptor) {
    Label call = new Label();
    code.visitIntInsn(Opcodes.SIPUSH, SITE_CALLS.size());
    code.visitLabel(call);
    code.visitMethodInsn(Opcodes.INVOKESTATIC, NAME, tracker, descriptor, false);
    SITE_METHODS.add(method);
    SITE_CALLS.add(call);
  }

  private static String describe(int site) {
    return SITE_METHODS.get(site) + " @" + SITE_CALLS.get(site).getOffset();
  }
}
