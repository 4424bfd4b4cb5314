package fields;

final class JniModification extends JniCopying {
  JniModification() {
    super(Values.lowest(), Values.highest(), Values.patterned());
  }
}
