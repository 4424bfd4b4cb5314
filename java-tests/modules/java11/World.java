package modules;

import cts.Agent;
import cts.Loader;
import java.lang.module.Configuration;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** A fresh layer with the modules home, guest and other, and the open module plaza. */
final class World extends Loader {
  static final String HOME = "modules.home";
  static final String CELLAR = "modules.home.caf\u00e9";

  /** What the module guest has from the start. */
  enum Grant {
    NOTHING,
    READS_HOME,
    HOME_EXPORTS
  }

  private static final class Finder implements ModuleFinder {
    private final Map<String, ModuleReference> modules = new HashMap<>();

    void add(ModuleDescriptor.Builder builder) {
      ModuleDescriptor descriptor = builder.build();
      modules.put(
          descriptor.name(),
          new ModuleReference(descriptor, null) {
            @Override
            public ModuleReader open() {
              throw new UnsupportedOperationException("the loader reads the class path");
            }
          });
    }

    @Override
    public Optional<ModuleReference> find(String name) {
      return Optional.ofNullable(modules.get(name));
    }

    @Override
    public Set<ModuleReference> findAll() {
      return Set.copyOf(modules.values());
    }
  }

  final ModuleLayer layer;
  final Module home;
  final Module guest;
  final Module other;
  final Module plaza;

  World(Grant grant) {
    ModuleDescriptor.Builder homeBuilder =
        ModuleDescriptor.newModule("home").packages(Set.of(HOME, CELLAR));
    ModuleDescriptor.Builder guestBuilder =
        ModuleDescriptor.newModule("guest").exports("modules.guest");
    Finder finder = new Finder();
    finder.add(grant == Grant.HOME_EXPORTS ? homeBuilder.exports(HOME) : homeBuilder);
    finder.add(grant == Grant.READS_HOME ? guestBuilder.requires("home") : guestBuilder);
    finder.add(ModuleDescriptor.newModule("other"));
    finder.add(ModuleDescriptor.newOpenModule("plaza").packages(Set.of("modules.plaza")));
    Configuration configuration =
        ModuleLayer.boot()
            .configuration()
            .resolve(finder, ModuleFinder.of(), finder.modules.keySet());
    layer = ModuleLayer.boot().defineModules(configuration, name -> this);
    home = named("home");
    guest = named("guest");
    other = named("other");
    plaza = named("plaza");
    define("modules.home.Host");
    define("modules.guest.Visitor");
  }

  private Module named(String name) {
    return Agent.name(name, layer.findModule(name).orElseThrow());
  }

  Class<?> visitor() {
    return findLoadedClass("modules.guest.Visitor");
  }

  /** A failure to link is for good, so that attempt needs a world of its own. */
  @SuppressWarnings("unchecked")
  boolean guestCan(String attempt) throws ReflectiveOperationException {
    return ((Function<String, Boolean>) visitor().getConstructor().newInstance()).apply(attempt);
  }
}
