package environment;

final class Loaded {}
