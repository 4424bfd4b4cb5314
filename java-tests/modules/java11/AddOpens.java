package modules;

final class AddOpens extends PackageUpdates {
  AddOpens() {
    super("AddModuleOpens");
  }
}
