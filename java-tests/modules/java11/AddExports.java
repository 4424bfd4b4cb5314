package modules;

final class AddExports extends PackageUpdates {
  AddExports() {
    super("AddModuleExports");
  }
}
