#include "ui/panels/RecipeBoxes.h"

#include "model/presets/Presets.h"
#include "model/runs/Messages.h"
#include "widgets/frames/Card.h"

#include <QAbstractItemView>

namespace disenib {
namespace {

QComboBox* makeBox(Session& session, const char* name, const QString& title, const QString& tip,
                   const std::function<int()>& current, const std::function<void(int)>& choose) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(title);
    box->setToolTip(plainTip(tip));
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
    return box;
}

} // namespace

QComboBox* makePresetBox(Session& session, const RestartWith& restartWith) {
    QComboBox* box = makeBox(
        session, "preset", QObject::tr("Preset"),
        QObject::tr("The sizes and the schedule. Choosing one starts a fresh run."),
        [&session] {
            return static_cast<int>(std::ranges::find(presetTable(), session.presetName(), &Preset::name) -
                                    presetTable().begin());
        },
        [&session, restartWith](int index) {
            restartWith(session.preset(presetTable().at(index).name, session.settings().method));
        });
    for (const Preset& preset : presetTable()) {
        box->addItem(shown(preset.label));
        box->setItemData(box->count() - 1, plainTip(shown(preset.help)), Qt::ToolTipRole);
    }
    return box;
}

QComboBox* makeMethodBox(Session& session, const RestartWith& restartWith) {
    QComboBox* box = makeBox(
        session, "method", QObject::tr("Method"),
        QObject::tr("DisenIB, or a baseline with the same layers. Choosing one starts a fresh run."),
        [&session] { return static_cast<int>(&findMethod(session.settings().method) - methodTable().data()); },
        [&session, restartWith](int index) { restartWith(session.settingsFor(methodTable().at(index).name)); });
    for (const Method& method : methodTable()) {
        box->addItem(shown(method.label));
    }
    return box;
}

QComboBox* makeDeviceBox(Session& session) {
    const std::optional<Text> whyNot = session.engine().whyNoCuda();
    QComboBox* box = makeBox(
        session, "device", QObject::tr("Device"),
        whyNot ? shown(*whyNot) : QObject::tr("Where to train. It applies from the next Train."),
        [&session] { return static_cast<int>(session.device()); },
        [&session](int index) { session.setDevice(Device(index)); });
    box->addItems({QObject::tr("Processor"), QObject::tr("CUDA GPU")});
    box->setEnabled(!whyNot);
    return box;
}

} // namespace disenib
