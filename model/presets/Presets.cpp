#include "model/presets/Presets.h"

#include "model/presets/PresetParts.h"

// The presets, and which files of resources/presets/kinds adapt them to some data.
namespace disenib {
namespace {

const Preset& findPreset(const std::string& name) {
    const auto found = std::ranges::find(presetTable(), name, &Preset::name);
    if (found == presetTable().end()) {
        throw UsageError(translatable("Presets", "There is no preset \"%1\". The presets are: %2.")
                             .arg(name)
                             .arg(listOf(presetTable(), &Preset::name)));
    }
    return *found;
}

void suitToPictures(Settings& settings, const DataInfo& data, const Shape& image) {
    if (data.look.kind == Look::Kind::Glyphs) {
        applyKind(settings, "glyphs");
        sizeForGlyphs(settings, data, image);
        if (image[2] == 3) {
            applyKind(settings, "coloured-glyphs");
        }
        return;
    }
    if (data.look.isPainted) {
        applyKind(settings, "photographs");
        sizeForPhotographs(settings, data, image);
        return;
    }
    applyKind(settings, "other");
    sizeForPictures(settings, data, image);
    if (data.look.kind == Look::Kind::FlatShapes) {
        applyKind(settings, "shapes");
    } else if (data.look.kind == Look::Kind::Characters) {
        applyKind(settings, "characters");
    }
}

} // namespace

const std::vector<Preset>& presetTable() {
    static const std::vector<Preset> table{
        {.name = "classroom",
         .label = translatable("Presets", "Classroom"),
         .help = translatable("Presets", "Small networks that learn while a class watches.")},
        {.name = "best",
         .label = translatable("Presets", "Best"),
         .help = translatable("Presets", "The best figures within ten minutes on two cores.")},
        {.name = "paper",
         .label = translatable("Presets", "Paper"),
         .help = translatable("Presets", "The published sizes and schedule. It takes hours."),
         .followsData = false},
    };
    return table;
}

Settings presetSettings(const std::string& name, const std::string& method) {
    return withMethod(readPreset(findPreset(name).name), method);
}

Settings presetSettings(const std::string& name, const DataInfo& data, const Shape& inputShape,
                        const std::string& method) {
    Settings settings = presetSettings(name);
    if (findPreset(name).followsData && !data.holdsDigits) {
        presetRules.partFor(data, suitToPictures)(settings, data, inputShape);
    }
    return fittedTo(withMethod(settings, method), data);
}

std::string nearestPreset(const Settings& settings, const DataInfo& data, const Shape& inputShape) {
    const auto differenceCount = [&](const Preset& preset) {
        const Settings usual = presetSettings(preset.name, data, inputShape, settings.method);
        return std::ranges::count_if(
            settingsTable(), [&](const Setting& setting) { return setting.get(usual) != setting.get(settings); });
    };
    return std::ranges::min_element(presetTable(), {}, differenceCount)->name;
}

Settings fittedTo(Settings settings, const DataInfo& data) {
    for (const Setting& setting : settingsTable()) {
        if (!data.has(setting.needs)) {
            setting.set(settings, 0);
        }
    }
    if (settings.way == Way::Bounds && !data.has(Needs::ImageClasses)) {
        settings.way = Way::Critic;
    }
    settings.predictionLoss = data.hasClasses() ? 0 : std::max(settings.predictionLoss, squaredLoss);
    return settings;
}

Settings withMethod(Settings disenIb, const std::string& method) {
    const Method& chosen = findMethod(method);
    disenIb.method = method;
    if (!chosen.hasCritic) {
        disenIb.beta = chosen.beta;
    }
    if (!chosen.hasS) {
        disenIb.tSigma = 0;
        disenIb.nibPenalty = chosen.ownNoise == Noise::Shared ? meanDivergencePenalty : 0;
    }
    if (!chosen.hasS && disenIb.asPublished) {
        disenIb.batchSize = 100;
        disenIb.steps = 24'000; // 40 epochs of MNIST. The authors stop by the test accuracy, within 100.
    }
    return disenIb;
}

} // namespace disenib
