package redefinition;

import cts.Loader;
import cts.Versions;
import java.util.Arrays;
import org.objectweb.asm.Opcodes;

final class BadClassFiles extends Refusals {
  private static void attempt(String title, byte[] classFile) {
    attempt(title, Code.define(new Shape().build("old")), classFile);
  }

  private static void attemptVersion(String title, int version) {
    Shape shape = new Shape();
    shape.version = version;
    attempt(title, shape);
  }

  /** The new superclass is one that extends itself by way of another. */
  private static void attemptCircle() {
    Loader loader =
        new Loader() {
          @Override
          protected Class<?> findClass(String name) {
            Shape link = new Shape();
            link.name = name;
            link.superclass = name.equals("Hen") ? "Egg" : "Hen";
            return define(name, link.build("link"));
          }
        };
    Shape shape = new Shape();
    shape.superclass = "Hen";
    attempt("a circle:", loader.define(null, new Shape().build("old")), shape.build("new"));
  }

  @Override
  public void run() {
    byte[] good = new Shape().build("new");
    attempt("good:", good);
    attempt("cut short:", Arrays.copyOf(good, good.length - 1));
    attempt("with a byte more:", Arrays.copyOf(good, good.length + 1));
    attempt("the magic number alone:", Arrays.copyOf(good, 4));
    attempt("a bad magic number:", Versions.edited(good, "\u00ca\u00fe", "CA"));
    attempt("a bad descriptor:", Versions.edited(good, "()V", "(V)"));
    attemptVersion("too new:", 0x7fff);
    attemptVersion("too old:", 44);
    attempt("another name:", Versions.edited(good, "Shaped", "Shaper"));
    attempt("another package:", Versions.edited(good, "redefinition/", "redefinitioN/"));
    Shape unverifiable = new Shape();
    unverifiable.returnOpcode = Opcodes.IRETURN;
    attempt("returns a string as an int:", unverifiable);
    attemptCircle();
  }
}
