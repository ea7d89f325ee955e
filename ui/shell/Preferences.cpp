#include "ui/shell/Preferences.h"

#include "ui/panels/Theme.h"
#include "widgets/frames/Card.h"

namespace disenib {
namespace {

QPalette paletteFor(bool dark) {
    QPalette palette(dark ? QColor(0x3a, 0x3d, 0x43) : QColor(0xef, 0xef, 0xef),
                     dark ? QColor(0x2b, 0x2d, 0x31) : QColor(0xef, 0xef, 0xef));
    const QColor base = dark ? QColor(0x1e, 0x1f, 0x22) : Qt::white;
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, dark ? base.lighter(125) : base.darker(104));
    palette.setColor(QPalette::Highlight, tColour);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(role, dark ? QColor(0xea, 0xea, 0xea) : Qt::black);
        palette.setColor(QPalette::Disabled, role, Qt::gray);
    }
    return palette;
}

} // namespace

Preferences Preferences::load() {
    const QSettings settings;
    return {settings.value("view/language").toString(), settings.value("view/colours").toString(),
            settings.value("view/bits").toBool()};
}

void Preferences::save() const {
    QSettings settings;
    settings.setValue("view/language", language);
    settings.setValue("view/colours", colours);
    settings.setValue("view/bits", bits);
}

void Preferences::apply(QSize screen, double pixelRatio) const {
    static const QFont systemFont = QApplication::font();
    static const QPalette systemPalette = QApplication::palette();
    useLanguage(language);
    showInBits(bits);

    QPalette palette = colours.isEmpty() ? systemPalette : paletteFor(colours == "dark");
    palette.setColor(QPalette::PlaceholderText, withAlpha(palette.color(QPalette::Text), projector ? 0.85F : 0.66F));
    QApplication::setPalette(palette);
    if (const QColor base = palette.color(QPalette::Base); base.lightness() < 80) { // or empty boxes would vanish
        palette.setColor(QPalette::Base, base.lighter(330));
    }
    QApplication::setPalette(palette, "QCheckBox");
    QApplication::setPalette(palette, "QRadioButton");
    QFont font = systemFont;
    // Scaling can leave less room than the pages need. Such a screen has the pixels for smaller type.
    if (const double room = std::min(screen.width() / 1024.0, screen.height() / 720.0); room < 1) {
        font.setPointSizeF(font.pointSizeF() * std::max({room * room, 0.66, 1 / pixelRatio}));
    }
    if (projector) { // as large as lets the pages fit
        const double pixels = std::min(screen.width() / 68.0, screen.height() / 42.0);
        font.setPointSizeF(font.pointSizeF() * std::max(1.0, pixels / QFontInfo(font).pixelSize()));
    }
    QApplication::setFont(font);
}

void useLanguage(const QString& language) {
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>("language"));
    const QStringList wanted = language.isEmpty() ? QLocale::system().uiLanguages() : QStringList(language);
    if (QLocale(wanted.value(0)).language() != QLocale::Chinese) {
        return;
    }
    for (const QString& file : {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_zh_CN",
                                QString(":/translations/disenib_zh_CN")}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        translator->setObjectName("language");
        if (translator->load(file)) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

} // namespace disenib
