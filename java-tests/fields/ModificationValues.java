package fields;

final class ModificationValues extends BytecodeCopying {
  ModificationValues() {
    super(Values.lowest(), Values.highest(), Values.patterned());
  }
}
