package fields;

/** Each statement takes seven bytes: the read is at 1 and the write at 4. */
class BytecodeCopying extends Copying {
  BytecodeCopying() {
    this(Values.patterned());
  }

  BytecodeCopying(Values... samples) {
    super(samples);
  }

  @Override
  void store(Values source) {
    Statics.flag = source.flag;
    Statics.octet = source.octet;
    Statics.letter = source.letter;
    Statics.small = source.small;
    Statics.count = source.count;
    Statics.wide = source.wide;
    Statics.single = source.single;
    Statics.precise = source.precise;
    Statics.reference = source.reference;
    Statics.array = source.array;
  }

  @Override
  void load(Values target) {
    target.flag = Statics.flag;
    target.octet = Statics.octet;
    target.letter = Statics.letter;
    target.small = Statics.small;
    target.count = Statics.count;
    target.wide = Statics.wide;
    target.single = Statics.single;
    target.precise = Statics.precise;
    target.reference = Statics.reference;
    target.array = Statics.array;
  }
}
