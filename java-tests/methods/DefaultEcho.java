package methods;

final class DefaultEcho implements Echo {}
