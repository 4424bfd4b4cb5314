package fields;

class JniCopying extends Copying {
  JniCopying() {
    this(Values.patterned());
  }

  JniCopying(Values... samples) {
    super(samples);
  }

  @Override
  native void store(Values source);

  @Override
  native void load(Values target);
}
