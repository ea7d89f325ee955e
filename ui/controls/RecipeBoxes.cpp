#include "ui/controls/RecipeBoxes.h"

#include "model/presets/Presets.h"
#include "model/storage/Messages.h"
#include "widgets/frames/Card.h"

#include <QAbstractItemView>

// The drop-down lists of presets, methods and devices.

namespace disenib {
namespace {

QComboBox* makeRecipeBox(const char* name, const QString& title, const QString& tip) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(title);
    box->setToolTip(plainTip(tip));
    return box;
}

// The box always goes back to showing `current`, since `choose` may decline.
void bindRecipeBox(QComboBox* box, const Session& session, const std::function<int()>& current,
                   const std::function<void(int)>& choose) {
    const auto follow = [box, current] {
        if (!box->view()->isVisible()) {
            box->setCurrentIndex(current());
        }
    };
    QObject::connect(&session, &Session::runChanged, box, follow);
    QObject::connect(&session, &Session::settingsChanged, box, follow);
    QObject::connect(box, &QComboBox::activated, box, [=](int index) {
        if (index != current()) {
            choose(index);
        }
        box->setCurrentIndex(current());
    });
}

int presetIndexOf(const Session& session) {
    const auto found = std::ranges::find(presetTable(), session.presetName(), &Preset::name);
    return static_cast<int>(found - presetTable().begin());
}

int methodIndexOf(const Session& session) {
    return static_cast<int>(&findMethod(session.settings().method) - methodTable().data());
}

} // namespace

QComboBox* makePresetBox(Session& session, const RestartWith& restartWith) {
    QComboBox* box = makeRecipeBox("preset", QObject::tr("Preset"),
                                   QObject::tr("The sizes and the schedule. Choosing one starts a fresh run."));
    for (const Preset& preset : presetTable()) {
        box->addItem(shown(preset.label));
        box->setItemData(box->count() - 1, plainTip(shown(preset.help)), Qt::ToolTipRole);
    }
    const auto current = [&session] { return presetIndexOf(session); };
    bindRecipeBox(box, session, current, [&session, restartWith](int index) {
        restartWith(session.preset(presetTable().at(index).name, session.settings().method));
    });
    return box;
}

QComboBox* makeMethodBox(Session& session, const RestartWith& restartWith) {
    QComboBox* box =
        makeRecipeBox("method", QObject::tr("Method"),
                      QObject::tr("DisenIB, or a baseline with the same layers. Choosing one starts a fresh run."));
    for (const Method& method : methodTable()) {
        box->addItem(shown(method.label));
    }
    const auto current = [&session] { return methodIndexOf(session); };
    bindRecipeBox(box, session, current, [&session, restartWith](int index) {
        restartWith(session.settingsFor(methodTable().at(index).name));
    });
    return box;
}

QComboBox* makeDeviceBox(Session& session) {
    const std::optional<Text> whyNoCuda = session.engine().whyNoCuda();
    const QString tip = whyNoCuda ? shown(*whyNoCuda) : QObject::tr("Where to train. It applies from the next Train.");
    QComboBox* box = makeRecipeBox("device", QObject::tr("Device"), tip);
    box->addItems({QObject::tr("Processor"), QObject::tr("CUDA GPU")}); // in the order of Device
    box->setEnabled(!whyNoCuda);
    const auto current = [&session] { return static_cast<int>(session.device()); };
    bindRecipeBox(box, session, current, [&session](int index) { session.setDevice(static_cast<Device>(index)); });
    return box;
}

} // namespace disenib
