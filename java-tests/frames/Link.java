package frames;

interface Link {
  int callPrivate(long argument);
}
