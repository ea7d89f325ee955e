#include "model/core/Sampling.h"
#include "model/data/Datasets.h"
#include "model/storage/RunFile.h"
#include "tests/support/Driver.h"
#include "tests/support/Files.h"
#include "tests/support/PictureForms.h"
#include "tests/support/Test.h"
#include "ui/panels/CodeMap.h"
#include "widgets/frames/Banner.h"
#include "widgets/pictures/DrawingPad.h"
#include "widgets/plots/MatrixPlot.h"
#include "widgets/values/ValueSlider.h"

// The sliders, the Latents and Handwriting pages and the exports, on the recorded run.

namespace disenib {

class LatentsTest : public QObject {
    Q_OBJECT

    static QPoint padPoint(const DrawingPad* pad, double x, double y) {
        return pad->square().topLeft() + (QPointF(x, y) * pad->square().width()).toPoint();
    }
    static QAction* actionOf(Driver& user, const char* menu, const char* text) {
        const QList<QAction*> actions = user.find(menu)->actions();
        return *std::ranges::find_if(actions, [&](const QAction* action) { return action->text().contains(text); });
    }

    // The share of points whose nearest neighbour on the map of s is of their own class.
    static double mapPurity(const Engine& engine, const Run& run) {
        const Selection selection = firstSelection(engine, run);
        const Projection map = project(*selection.representation, "s", selection.projections.s);
        const auto& [xs, ys] = map.places;
        double same = 0;
        for (std::size_t point = 0; point < xs.size(); ++point) {
            std::pair<float, int> nearest{INFINITY, 0}; // its distance, and its place in the gallery
            for (std::size_t other = 0; other < xs.size(); ++other) {
                if (other != point) {
                    const float distance = std::hypot(xs[point] - xs[other], ys[point] - ys[other]);
                    nearest = std::min(nearest, {distance, map.images[other]});
                }
            }
            if (run.gallery.label(nearest.second) == run.gallery.label(map.images[point])) {
                ++same;
            }
        }
        return same / static_cast<double>(xs.size());
    }

    // -1 if there is none.
    static int firstMistake(const Representation& representation) {
        for (int image = 0; image < representation.gallery.count(); ++image) {
            if (representation.predictions[image] != representation.gallery.label(image)) {
                return image;
            }
        }
        return -1;
    }

private Q_SLOTS:
    void aClickOnAMapMarksBothAndDraggingDecodes() {
        Driver user;
        QVERIFY(user.settles());
        auto* t = user.find<CodeMap>("map-t");
        auto* s = user.find<CodeMap>("map-s");
        QVERIFY(s->places().empty()); // a hidden page computes nothing
        user.showPage(Driver::latentsPage);
        QTRY_VERIFY(s->places().size() > 900 && t->marker()); // the half that did not choose the plane
        s->replot();
        t->replot();
        // The rightmost point in view, which no other is likely to cover.
        const auto loneliest = std::ranges::max_element(s->places(), {}, [&](QPointF place) {
            return s->axisRect()->rect().contains(s->pixelOf(place).toPoint()) ? place.x() : 0;
        });
        const auto point = loneliest - s->places().begin();
        const int image = s->content().projection.images[point];
        QTest::mouseClick(s, Qt::LeftButton, {}, s->pixelOf(*loneliest).toPoint());
        QCOMPARE(user.selection().source.index, image);
        QCOMPARE_LT(QLineF(s->marker().value_or(QPointF()), s->places()[point]).length(), 1e-3);
        QTRY_COMPARE(user.prediction(), user.selection().representation->predictions[image]);

        const int other = (user.prediction() + 1) % 10;
        const auto [x, y] = t->content().projection.placeOf(user.selection().representation->centres[other]);
        Driver::drag(t, {t->pixelOf(t->marker().value_or(QPointF())).toPoint(), t->pixelOf({x, y}).toPoint()});
        QTRY_COMPARE(user.prediction(), other);
        user.find<QComboBox>("colouring")->setCurrentIndex(static_cast<int>(Colouring::Slant));
        QTRY_VERIFY(s->graph(0)->name().startsWith("slant"));
    }

    void slidersAreNamedAndANewNameIsSaved() {
        Driver user;
        QVERIFY(user.settles());
        const auto first = [&] { return user.find("sSliders")->findChild<ValueSlider*>(); };
        QCOMPARE(first()->accessibleName(), "slant");
        QCOMPARE(user.find("sSliders")->findChildren<ValueSlider*>().size(), 3);
        user.click("allSliders");
        QTRY_COMPARE(user.find("sSliders")->findChildren<ValueSlider*>().size(), user.session.settings().sSize);
        first()->parentWidget()->actions().first()->trigger();
        user.window.findChild<QInputDialog*>()->setTextValue("<b>lean");
        user.window.findChild<QInputDialog*>()->accept();
        QTRY_COMPARE(first()->accessibleName(), "<b>lean");
        VERIFY_CONTAINS(first()->parentWidget()->toolTip(), "&lt;b&gt;lean");
        user.window.state().document.save(user.folder.filePath("named.disenib"));
        QVERIFY(user.settles());
        QCOMPARE(readRun(user.folder.filePath("named.disenib")).directionNames.at(0).name, "<b>lean");
        user.click("rawAxes");
        QTRY_COMPARE(first()->accessibleName(), "s0");
    }

    void everyNamedSliderRaisesItsTraitAndKeepsEveryDigit() {
        const TorchEngine engine;
        Selection selection = firstSelection(engine, recorded());
        const Representation& representation = *selection.representation;
        constexpr std::array traitOfSlider{Trait::Slant, Trait::StrokeWidth, Trait::Width};
        for (int label = 0; label < 10; ++label) {
            selection.codes = representation.blended(selection.own.s, unitVector(10, label));
            for (int index = 0; index < 3; ++index) {
                const Axis& axis = selection.axes("s")[index];
                const Array ends = representation.draw(
                    {selection.steered("s", axis, axis.low), selection.steered("s", axis, axis.high)});
                const Vector trait = measureTraits(ends)[traitOfSlider.at(index)];
                QCOMPARE_GT(trait[1], 1.15 * trait[0]);
                for (const int end : {0, 1}) {
                    QCOMPARE(placeOfLargest(representation.model->logits(ends).row<float>(end)), label);
                }
            }
        }
    }

    void theClassSliderMovesInEveryQuarterAndKeepsTheInk() {
        const TorchEngine engine;
        const Selection selection = firstSelection(engine, recorded());
        for (int label = 0; label < 9; ++label) {
            std::vector<Vector> pictures;
            for (const float share : {0.0F, 0.25F, 0.5F, 0.75F, 1.0F}) {
                const Vector shares = between(unitVector(10, label), unitVector(10, label + 1), share);
                const Latent latent = selection.representation->blended(selection.own.s, shares);
                const Array drawn = selection.representation->draw({latent});
                pictures.emplace_back(drawn.values<uchar>().begin(), drawn.values<uchar>().end());
            }
            const auto ink = [&](int at) { return std::reduce(pictures[at].begin(), pictures[at].end()); };
            for (int at = 1; at < 5; ++at) {
                QCOMPARE_GT(squaredDistance(pictures[at], pictures[at - 1]), 255 * 255);
                QCOMPARE_GT(ink(at), 0.7 * std::min(ink(0), ink(4)));
            }
        }
    }

    void theMapOfSLooksMixedOnlyWithoutALeak() {
        const TorchEngine engine;
        const auto purity = [&](const Run& run) { return mapPurity(engine, run); };
        QCOMPARE_LT(purity(recorded()), 0.15); // chance is 0.1
        // Five of the nine dimensions of s are a pose, which is the same for every class, and the map shows only two
        // directions. So ten classes overlap on it, although s as a whole mostly tells them apart.
        const Run twin = recorded(Way::NotAtAll);
        QCOMPARE_GT(purity(twin), 0.3);
        QCOMPARE_GT(twin.metrics.value_or(Metrics()).noiselessLeakAccuracy, 0.8);
    }

    void aClassButtonGlidesToItsClass() {
        Driver user;
        QVERIFY(user.settles());
        const Vector style = user.selection().codes.s;
        user.find("tSliders")->findChildren<QToolButton*>().at(8)->click();
        QTRY_VERIFY(squaredDistance(user.selection().codes.t, user.selection().representation->centres[8]) < 1e-3);
        QTRY_COMPARE(user.prediction(), 8);
        QCOMPARE(user.selection().codes.s, style);
    }

    void aDrawingIsReadAndADotIsNot() {
        Driver user;
        QVERIFY(user.settles());
        user.showPage(Driver::handwritingPage);
        auto* pad = user.find<DrawingPad>("pad");
        QTRY_COMPARE(user.grid("all-classes").images.size(), 11);
        const QImage borrowed = user.grid("all-classes").images.last();
        user.drawOnPad(Driver::strokeOfSeven());
        QTRY_COMPARE(user.reading(), "It reads 7");
        QTRY_VERIFY(user.grid("all-classes").images.last() != borrowed);
        user.click("clear");
        QTest::mouseClick(pad, Qt::LeftButton, {}, padPoint(pad, 0.5, 0.5));
        QTRY_VERIFY(user.find<QLabel>("refusal")->text().contains("dot"));
        QTRY_COMPARE(user.reading(), "");
        user.click("undo");
        user.click("undo");
        QTRY_COMPARE(user.prediction(), 7);
        user.find<QLineEdit>("textToWrite")->setText("19 x4");
        QTRY_COMPARE(user.grid("text").images.size(), 4);
    }

    void aMisreadDigitIsCorrectedWithAClick() {
        Driver user;
        QVERIFY(user.settles());
        user.showPage(Driver::handwritingPage);
        user.drawOnPad(Driver::strokeOfSeven());
        QTRY_COMPARE(user.reading(), "It reads 7");
        const Vector asSeven = user.selection().codes.s;
        auto* seen = user.find<ImageGridView>("prepared");
        const auto correctTo = [&](const char* name) {
            QTest::mouseClick(seen, Qt::LeftButton, {}, seen->cellRect(0).center());
            actionOf(user, "corrections", name)->trigger();
            user.find("corrections")->close();
        };
        correctTo("1");
        QTRY_COMPARE(user.reading(), "With your correction, it reads 1");
        QCOMPARE(user.prediction(), 1);
        QCOMPARE_GT(squaredDistance(user.selection().codes.s, asSeven), 1); // a wide 1 is an unusual one
        correctTo("7");
        QCOMPARE_LT(squaredDistance(user.selection().codes.s, asSeven), 1e-6);
    }

    void randomStylesAreLegibleInEveryClass() {
        const TorchEngine engine;
        const Selection selection = firstSelection(engine, recorded());
        const Run other = recorded(Way::NotAtAll);
        const auto judge = engine.model(other, *other.state);
        Random random(0, Stream::Measure);
        std::vector<Vector> styles(50);
        for (Vector& style : styles) {
            style = randomStyle(*selection.representation, random);
        }
        const Array logits =
            judge->logits(drawInStyles(*selection.representation->model, styles, selection.shownClasses()));
        for (int picture = 0; picture < 500; ++picture) {
            QCOMPARE(placeOfLargest(logits.row<float>(picture)), picture % 10);
        }
        QCOMPARE_GT(squaredDistance(styles[0], styles[1]), 2);
    }

    void aFingerDrawsToo() {
        Driver user;
        QVERIFY(user.settles());
        user.showPage(Driver::handwritingPage);
        auto* pad = user.find<DrawingPad>("pad");
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        QWindow* handle = user.window.windowHandle();
        QTest::touchEvent(handle, screen.get()).press(0, pad->mapTo(&user.window, padPoint(pad, 0.55, 0.15)));
        QTest::touchEvent(handle, screen.get()).move(0, pad->mapTo(&user.window, padPoint(pad, 0.45, 0.85)));
        QTest::touchEvent(handle, screen.get()).release(0, pad->mapTo(&user.window, padPoint(pad, 0.45, 0.85)));
        QTRY_COMPARE(user.prediction(), 1);
    }

    void aDroppedOrPastedPictureBecomesTheSource() {
        Driver user;
        QVERIFY(user.settles());
        const Samples gallery = user.selection().run->gallery;
        const std::vector<int> order = browsingOrder(gallery);
        Random random(3, Stream::Measure);
        writeFile(user.folder.filePath("photo.jpg"), pictureFile(gallery.inputs, order[4], "photo", random));
        user.drop(user.folder.filePath("photo.jpg"));
        QTRY_COMPARE(user.prediction(), gallery.label(order[4]));
        QGuiApplication::clipboard()->setImage(QImage::fromData(pictureFile(gallery.inputs, order[0], "scan", random)));
        user.trigger(QKeySequence::Paste);
        QTRY_COMPARE(user.prediction(), gallery.label(order[0]));
        writeFile(user.folder.filePath("cut.png"), "\x89PNG");
        user.drop(user.folder.filePath("cut.png"));
        QTRY_VERIFY(user.find<Banner>("message")->text().contains("cut.png"));
        QCOMPARE(user.selection().source.index, -1);
    }

    void gridsFollowTheirChoices() {
        Driver user;
        QVERIFY(user.settles());
        const auto pickFirst = [&] {
            ImageGridView* chooser = user.window.findChildren<ImageGridView*>("chooser").last();
            emit chooser->chosen(0);
        };
        const int first = browsingOrder(user.selection().run->gallery).front();
        auto* rows = user.find<ImageGridView>("swap-grid");
        QTest::mouseClick(rows, Qt::LeftButton, {}, rows->cellRect(22).center());
        pickFirst();
        QCOMPARE(user.selection().swapRows[2].index, first);
        user.showPage(Driver::latentsPage);
        user.openDrawer();
        user.click("pickB");
        pickFirst();
        QTRY_COMPARE(user.grid("swap").images.value(1), picturesOf(user.selection().partner.pixels, 140).first());
        QCOMPARE(user.selection().partner.index, first);
        QTRY_COMPARE(user.grid("traversal").rowLabels.value(1), "slant");

        auto* matrix = user.find<MatrixPlot>("confusion");
        QTRY_VERIFY(user.find<QLabel>("cellCaption")->text().startsWith("All mistakes"));
        matrix->replot();
        const Representation& representation = *user.selection().representation;
        const int wrong = firstMistake(representation);
        QCOMPARE_GE(wrong, 0);
        const QPoint cell(representation.predictions[wrong], representation.gallery.label(wrong));
        QTest::mouseClick(matrix, Qt::LeftButton, {}, matrix->cellRect(cell).center().toPoint());
        auto* images = user.find<ImageGridView>("cellImages");
        QTest::mouseClick(images, Qt::LeftButton, {}, images->cellRect(0).center());
        QCOMPARE(user.selection().source.index, wrong);
    }

    void figuresAreSavedAndCopied() {
        Driver user;
        QVERIFY(user.settles());
        const auto save = [&](const char* menu, const char* entry, const QString& name) {
            actionOf(user, menu, entry)->trigger();
            user.choose(user.folder.filePath(name));
            std::ignore =
                Driver::eventually([&] { return !user.find<Banner>("message")->text().startsWith("Saving"); });
            return readFile(user.folder.filePath(name));
        };
        QTRY_VERIFY(user.find<LivePlot>("leakPlot")->series(0)->dataCount() > 0);
        const QByteArray svg = save("leakMenu", "SVG", "leak.svg");
        QVERIFY(svg.contains(">critic ") && svg.contains(">nats<") && svg.contains(">step<"));
        QVERIFY(save("leakMenu", "PDF", "leak.pdf").startsWith("%PDF"));
        QVERIFY(save("exportMenu", "CSV", "metrics.csv").startsWith("step,"));
        QVERIFY(save("exportMenu", "npz", "latents.npz").startsWith("PK"));
        user.openDrawer();
        for (const char* menu : {"try-itMenu", "figuresMenu", "leakMenu", "swap-gridMenu"}) {
            QCOMPARE_GE(QImage::fromData(save(menu, "PNG", menu + QString(".png"))).width(), 1920);
        }
        actionOf(user, "swap-gridMenu", "Copy")->trigger();
        QCOMPARE(QImage::fromData(save("swap-gridMenu", "PNG", "grid.png")), QGuiApplication::clipboard()->image());
        QVERIFY(save("exportMenu", "Replay", "replay.gif").isEmpty());
        VERIFY_CONTAINS(user.find<Banner>("message")->text(), "keeps no past");
        QCOMPARE(QDir(user.folder.path()).entryList({"replay*"}), QStringList());
    }
};

REGISTER_TEST(LatentsTest)

} // namespace disenib

#include "LatentsTest.moc"
