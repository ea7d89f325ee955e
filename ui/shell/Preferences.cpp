#include "ui/shell/Preferences.h"

#include "ui/controls/Theme.h"
#include "widgets/frames/Card.h"

// Stores the preferences, and applies them to the palette, the font and the translators.

namespace disenib {
namespace {

QPalette paletteFor(bool isDark) {
    const QColor button(isDark ? "#3a3d43" : "#efefef");
    const QColor window(isDark ? "#2b2d31" : "#efefef");
    const QColor base(isDark ? "#1e1f22" : "#ffffff");
    const QColor text(isDark ? "#eaeaea" : "#000000");
    QPalette palette(button, window);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, isDark ? base.lighter(125) : base.darker(104));
    palette.setColor(QPalette::Highlight, tColour);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, Qt::gray);
    }
    return palette;
}

void applyPalette(QPalette palette, bool forProjector) {
    const float mutedOpacity = forProjector ? 0.85F : 0.66F;
    palette.setColor(QPalette::PlaceholderText, withAlpha(palette.color(QPalette::Text), mutedOpacity));
    QApplication::setPalette(palette);

    // On a dark base, an empty check box would vanish.
    constexpr int leastLightness = 80;
    const QColor base = palette.color(QPalette::Base);
    if (base.lightness() < leastLightness) {
        palette.setColor(QPalette::Base, base.lighter(330));
    }
    QApplication::setPalette(palette, "QCheckBox");
    QApplication::setPalette(palette, "QRadioButton");
}

// Scaling can leave less room than the pages need. Such a screen has the pixels for smaller type.
void shrinkFontToFit(QFont& font, QSize screen, double pixelRatio) {
    constexpr QSizeF roomForPages(1024, 720);
    constexpr double leastScale = 0.66;
    const double room = std::min(screen.width() / roomForPages.width(), screen.height() / roomForPages.height());
    if (room < 1) {
        font.setPointSizeF(font.pointSizeF() * std::max({room * room, leastScale, 1 / pixelRatio}));
    }
}

// As large as lets the pages fit.
void enlargeFontForProjector(QFont& font, QSize screen) {
    constexpr QSizeF pagesInEms(68, 42);
    const double pixels = std::min(screen.width() / pagesInEms.width(), screen.height() / pagesInEms.height());
    font.setPointSizeF(font.pointSizeF() * std::max(1.0, pixels / QFontInfo(font).pixelSize()));
}

} // namespace

Preferences Preferences::load() {
    const QSettings settings;
    return {.language = settings.value("view/language").toString(),
            .colours = settings.value("view/colours").toString(),
            .bits = settings.value("view/bits").toBool()};
}

void Preferences::save() const {
    QSettings settings;
    settings.setValue("view/language", language);
    settings.setValue("view/colours", colours);
    settings.setValue("view/bits", bits);
}

void Preferences::apply(QSize screen, double pixelRatio) const {
    // The first call keeps them, before any are replaced.
    static const QFont systemFont = QApplication::font();
    static const QPalette systemPalette = QApplication::palette();
    useLanguage(language);
    showInBits(bits);

    applyPalette(colours.isEmpty() ? systemPalette : paletteFor(colours == "dark"), projector);
    QFont font = systemFont;
    shrinkFontToFit(font, screen, pixelRatio);
    if (projector) {
        enlargeFontForProjector(font, screen);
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
