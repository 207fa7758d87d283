#include "core/settings/schema.h"
#include "core/settings/values.h"
#include "tests/support/test.h"

namespace ws::test {

namespace {

enum class Fruit { Apple, Pear };

struct Basket
{
    int count = 3;
    QList<Fruit> fruits{Fruit::Apple};
};

struct Shop
{
    bool open = true;
    double widthMm = 2.5;
    int size = 4;
    QList<Basket> baskets{Basket()};
};

Schema<Shop> shopSchema()
{
    Schema<Basket> basket;
    basket.integer(u"count"_s, &Basket::count, {1, 10}).text(u"Count"_s, {}).shortcut();
    basket.choices(u"fruits"_s, &Basket::fruits, {{Fruit::Apple, u"a"_s}, {Fruit::Pear, u"p"_s}}, 1,
                   true);
    Schema<Shop> shop;
    shop.flag(u"open"_s, &Shop::open);
    shop.number(u"width_mm"_s, &Shop::widthMm, {1, 5}).when([](const Shop &s) { return s.open; });
    shop.choice(u"size"_s, &Shop::size, {{4, u"4"_s}, {9, u"9"_s}});
    shop.records(u"baskets"_s, &Shop::baskets, basket, {1, 2});
    return shop;
}

Result<Shop> shopWith(const QStringList &settings)
{
    const Schema<Shop> schema = shopSchema();
    Result<QJsonObject> values = QJsonObject();
    for (const QString &setting : settings) {
        if (values)
            values = withSetting(schema.fields(), *values, setting.section(u'=', 0, 0),
                                 setting.section(u'=', 1));
    }
    if (values)
        values = checkedValues(schema.fields(), *values);
    return values ? Result<Shop>(schema.read(*values)) : values.error();
}

} // namespace

class SettingsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void textBecomesTypedValues()
    {
        const auto shop = shopWith({u"open=No"_s, u"width_mm=4.25"_s, u"size=9"_s, u"count=7"_s,
                                    u"baskets.1.fruits=pa"_s});
        WS_VERIFY_OK(shop);
        QVERIFY(!shop->open);
        QCOMPARE(shop->widthMm, 4.25);
        QCOMPARE(shop->size, 9);
        QCOMPARE(shop->baskets[0].count, 7);
        QCOMPARE(shop->baskets[1].count, 3);
        QVERIFY(shop->baskets[1].fruits == QList({Fruit::Pear, Fruit::Apple}));
    }

    void refusalsNameTheKeyAndItsRange_data()
    {
        QTest::addColumn<QString>("setting");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *setting, const char *expected) {
            QTest::newRow(setting) << QString::fromUtf8(setting) << QString::fromUtf8(expected);
        };
        row("count=11", "(count) cannot be \"11\". It takes: 1 to 10");
        row("count=2.5", "1 to 10");
        row("count=1e99", "1 to 10");
        row("width_mm=nan", "1 to 5");
        row("open=maybe", "true, false");
        row("size=5", "4, 9");
        row("baskets.0.fruits=", "one or more of a p");
        row("baskets.2.count=1", "from 0 to 1");
        row("baskets.0.colour=1", "no setting \"baskets.0.colour\"");
        row("size.0=1", "no setting \"size.0\"");
        row("=1", "no setting");
    }
    void refusalsNameTheKeyAndItsRange()
    {
        QFETCH(const QString, setting);
        QFETCH(const QString, expected);
        const auto shop = shopWith({setting});
        QVERIFY(!shop);
        QCOMPARE(shop.error().cause, Error::Cause::BadSetting);
        QVERIFY2(shop.error().message.contains(expected), qUtf8Printable(shop.error().message));
    }

    void conditionsOutliveTheirSchema()
    {
        const Fields fields = shopSchema().fields();
        QVERIFY(fields[1].applies({{u"open"_s, true}}));
        QVERIFY(!fields[1].applies({{u"open"_s, false}}));
    }
};

WS_TEST(SettingsTest)

} // namespace ws::test

#include "test_settings.moc"
