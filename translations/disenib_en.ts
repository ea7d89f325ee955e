<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Axes</name>
    <message>
        <source>direction %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Principal direction %1 of s, with %2 of its variance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It changes %1: r = %2 on %3 decoded images, within classes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It changes %1 (r = %2 on %3 decoded images), but another direction does so more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No measured trait follows it closely. The nearest is %1: r = %2 on %3 decoded images.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your name for it: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Towards the centre of class %1 in t, or away from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dimension %1 of %2, over the range that held-out images cover.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Show this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 See &quot;disenib %2 --help&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unexpected argument &quot;%1&quot;. See &quot;disenib %2 --help&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An argument is missing. See &quot;disenib %1 --help&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the result as one JSON document.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the run&apos;s data is, if it has moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Say where this run&apos;s data is now with --data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Config</name>
    <message>
        <source>%1 must be a number, with no quotes around it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>data_options can hold label_column (text), transpose and invert (true or false), and width, height and subset (whole numbers above 0).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>data must be text, and changes a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each change needs a whole step, and they must be in step order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot open &quot;%1&quot;: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is too large for settings: the limit is %2 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not valid JSON: %2, near line %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must hold one JSON object of settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no method &quot;%1&quot;. The methods are: disenib.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Data</name>
    <message>
        <source>A table&apos;s label column: a name, a number from 1, first or last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap the images&apos; rows and columns. EMNIST gets this by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not, even for EMNIST.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap light and dark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale the images to N or WIDTHxHEIGHT. It also shapes flat rows of that many pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use about N images, drawn from each class in proportion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --transpose or --no-transpose, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--size needs a size such as 64 or 48x32, not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files skipped: %1, such as &quot;%2&quot;. &quot;disenib inspect&quot; lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size must be from 2 to %1 pixels a side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The subset must be a number of images.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no data at &quot;%1&quot;. Give a file or a folder, or one of the names mnist-sample, mnist, fashion-mnist and shapes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds no data: no IDX files, no CIFAR-10 batches, no folders of pictures, and no single CSV or npz file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not on this machine yet. &quot;disenib fetch %2&quot; downloads it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files in &quot;%1&quot; are not %2&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 &quot;disenib fetch %2&quot; replaces damaged files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the name of a known set. For your own of that name, give ./%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The images in &quot;%1&quot; have %2 values each, which make no square. Give their size (--size WIDTHxHEIGHT).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each row was read as a red, a green and a blue plane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each row was read as red, green and blue, pixel by pixel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds 3-D volumes or films. Only grey and RGB pictures can be used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The image at index %1 of &quot;%2&quot; has pixels that are NaN or infinite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixel values were scaled: %1 is black and %2 is white.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 images, but &quot;%3&quot; has %4 labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more than %2 different labels, and the limit is %2 classes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The images in &quot;%1&quot; and &quot;%2&quot; differ in size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The images were transposed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The images in &quot;%1&quot; have a side of 1 pixel. It must be 2 or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The images were scaled from %1×%2 to %3×%4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The images were scaled down from %1×%2 to %3×%4, the largest size that trains.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The images in &quot;%1&quot; would take %2 bytes, and the limit is %3. Draw up to %4 of them (--subset N), or scale them down (--size N).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About %1 of the %2 images were drawn at random, each class in proportion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; gives no images.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has only one class, and at least 2 are needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has too few images to hold some out for testing: no class has 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no test split, so a fifth of each class is held out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These classes have no image to train on: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These classes have no held-out image, so no figure covers them: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The validation split serves as the test split.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The validation split was added to the training images.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is cut short, or is not a CIFAR-10 batch of 3073-byte records.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is CIFAR-10&apos;s Python edition, whose pickles are never read. Get the binary version, cifar-10-binary.tar.gz, and unpack it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds no picture, and was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures in &quot;%1&quot; itself have no class, and were skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of the pictures in &quot;%1&quot; can be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels are missing from &quot;%1&quot;. Put each class&apos;s pictures in a folder of its name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pictures come in %1 sizes, and were all scaled to one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds more than %2 pixels, which is the limit. Keep fewer of its rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1, column %2 of &quot;%3&quot; holds &quot;%4&quot;. A pixel must be a number from 0 to 255, or from 0 to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1, column %2 of &quot;%3&quot; holds %4, but the pixels above it are from 0 to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 of &quot;%2&quot; has %3 columns, and the other rows have %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first and the last column of &quot;%1&quot; both look like labels. Choose one (--label-column first or last).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither the first nor the last column of &quot;%1&quot; looks like the labels of 2 to 100 classes. If one is, choose it (--label-column first or last).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last column was taken for the labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first column was taken for the labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 of &quot;%2&quot; has no label.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The label in row %1 of &quot;%2&quot; is not UTF-8. Save the file as CSV UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is an archive. Unpack it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds no rows of pixels. Data can be IDX files, CSV, npz, CIFAR-10 batches, or a folder with a folder of pictures for each class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds several tables. Give the one you want.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no labels, and was skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds no rows of pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no column &quot;%2&quot;. Give a name from its header, a number from 1, first or last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several columns of &quot;%1&quot; could hold the labels: %2. Choose one (--label-column NAME).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels are missing from &quot;%1&quot;: every column is a pixel. Use a file with a label column, such as Kaggle&apos;s train.csv.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no columns of pixels. Their names need a number, as in pixel0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 of &quot;%2&quot; is longer than %3 bytes, or has a quote that is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds several sets of IDX files. Give one file of the set you want.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an IDX file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; lacks the file %2 (or %2.gz).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is empty or cut short. Get a new copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot open &quot;%1&quot;: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is damaged and cannot be unpacked. Get a new copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds more than its header says. Get a new copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a web page, not data: its download failed. Get a new copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is damaged or cut short, and cannot be unpacked. Get a new copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a plain NumPy array.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds pickled Python objects, which are never read. Save it as numbers or strings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has values that are NaN or infinite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds no NumPy arrays. If it is an archive, unpack it first. If it is a spreadsheet, save it as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images are missing from &quot;%1&quot;. Its keys are %2. Expected images and labels, or x_train and y_train.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels are missing from &quot;%1&quot;. Its keys are %2. Expected images and labels, or x_train and y_train.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; unpacks to %2 bytes or more, and the limit is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds %2 images or more, and the limit is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not hold plain integers or floats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is an empty array.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One row of &quot;%1&quot; is larger than any image: the limit is %2 pixels a side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in Fortran order, for which the limit is %2 bytes. Save it in C order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 labels an image. A multi-label set cannot be used: each image needs one class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The label at index %1 of &quot;%2&quot; is empty or NaN.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Download</name>
    <message>
        <source>Cannot write &quot;%1&quot;: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it sent far too much</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it answered with HTTP status %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it stopped answering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot download %1.gz (%2). Without a network, put these four files, packed or not, in &quot;%3&quot;: %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write in the folder &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>what it sent is not this file of %1: the checksum differs</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Encode</name>
    <message>
        <source>Usage: disenib encode RUN IMAGE... [options]

Prepares each picture as the run&apos;s data was, and prints its class. --json adds its codes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name at least one picture. See &quot;disenib encode --help&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Evaluate</name>
    <message>
        <source>Usage: disenib evaluate RUN [options]

Measures a run on its whole test split. Information is in nats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run is unfinished: step %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>i_xt is close to i_xt_ceiling, the most that this many test images can show. The true value may be higher.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>Usage: disenib export RUN [options]

Writes parts of a run to other files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Codes and reconstructions of every image, for NumPy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The live measurements, one row a step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model and its curves alone, for sharing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is named twice. Each output needs a file of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say what to export. See &quot;disenib export --help&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not &quot;%3&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This code&apos;s dimensions are 0 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--text takes up to %1 characters: spaces, and this run&apos;s class names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of the figures below, written to --out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figure&apos;s file. Its ending gives the format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A picture to use instead of the first held-out one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same for the second picture of swap and morph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the text figure writes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let one class turn into the next gradually.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For maps: principal, separating, or two dimensions such as 0,3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For maps: class (the default), mistake, slant, stroke-width or a true factor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For maps: show the images.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figures:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A figure needs both --figure NAME and --out FILE.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Fetch</name>
    <message>
        <source>Usage: disenib fetch mnist|fashion-mnist [options]

Downloads a data set into the cache and checks it. --data NAME then finds it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder to download from, instead of the public ones. May be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only mnist and fashion-mnist can be fetched, not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--mirror needs an http, https or file address, not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>I(T;Y) and I(X;T) over training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I(S;T) over training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reconstruction error over training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>held-out images in T</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>held-out images in S</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the confusion matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>five styles in every class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the source and the partner, with their codes swapped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the source, moved along each direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from the source to the partner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>new styles in every class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every class in the source&apos;s style</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number in the source&apos;s style</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the swap grid through training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no figure &quot;%1&quot;. &quot;disenib export --help&quot; lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must end in one of this figure&apos;s formats: .%2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Inspect</name>
    <message>
        <source>Usage: disenib inspect DATA|RUN [options]

Reads all of some data or of a run, and says what was understood.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>DisenIB Explorer trains the Disentangled Information Bottleneck and shows what its codes hold.

Usage:
  disenib [RUN | DATA]       open the window
  disenib train --out RUN    train a run, or continue one with --resume RUN
  disenib evaluate RUN       measure a run on its test split
  disenib export RUN         write a run&apos;s figures, codes or curves to other files
  disenib encode RUN IMAGE   give the class and the codes of pictures
  disenib inspect DATA|RUN   say what some data or a run holds
  disenib fetch NAME         download mnist or fashion-mnist
  disenib --version

Only the window needs a display. &quot;disenib COMMAND --help&quot; lists a command&apos;s options.
Exit status: 0 done, 1 failed, 2 wrong usage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no run or data at &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a command. See &quot;disenib --help&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The window needs a display, and none could be opened. These commands need none: train, evaluate, export, encode, inspect and fetch. See &quot;disenib --help&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Internal error: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Output</name>
    <message>
        <source>Cannot write &quot;%1&quot;: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write &quot;%1&quot;: it is a folder or a device.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message>
        <source>The animation could not be encoded as a GIF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is blank: no ink stands out from its ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture holds only a dot, not a digit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture holds several separate marks. Crop it to one digit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 by %3 pixels, and the limit is %4 megapixels. Scale it down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no picture at &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read &quot;%1&quot; as a picture: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is blank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot;: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Plan</name>
    <message>
        <source>%1 cannot change during a run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot change at step %2: the run has %3 steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run of %1 steps can grow, but not shrink to %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>The picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A display temperature of %1 on the class bars, so that one class turns into the next gradually. It changes no measurement.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the next of the classes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a held-out image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The image that the sliders steer, which may be your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Run</name>
    <message>
        <source>&quot;%1&quot; does not fit this run: it has %2 classes of %3 images, and the run has %4 classes of %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not hold the images that this run was trained on: the fingerprints differ. Its %2 training and %3 test images came from &quot;%4&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RunFile</name>
    <message>
        <source>&quot;%1&quot; holds values that are out of range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the wrong shape or type for this run&apos;s settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no part of a run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its entry &quot;%1&quot; is missing or out of range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a DisenIB run: it is another program&apos;s safetensors file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the newer format version %2, and this program reads up to version %3. Update DisenIB Explorer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its checksum does not match its content.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is damaged: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is damaged: the type, shape and offsets of &quot;%2&quot; do not agree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder or a device, not a run file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot open &quot;%1&quot;: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a DisenIB run: it is empty, cut short or another kind of file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is damaged or too large: the limits are %2 bytes for the header and %3 for the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is cut short or damaged: its header cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is damaged: the offsets of &quot;%2&quot; overlap another array&apos;s or leave a gap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is cut short or damaged: its header promises %2 bytes of numbers, and it holds %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read &quot;%1&quot;: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>There is no preset &quot;%1&quot;. The presets are: classroom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Independence weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight of the I(S;T) term, which drives the class out of s. 0 switches it off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prediction weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight of the cross-entropy, which puts the class into t.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reconstruction weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight of the squared error summed over pixels, which puts the rest into s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adam&apos;s rate for all but the critic. It falls to 0 late in the run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length of the schedule, in batches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decides the first weights, the order of the images and all noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threads that train. 0 picks a number that leaves the window a core.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images in one step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dimensions of t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width of the code that predicts the class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noise on t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard deviation of the Gaussian noise added to t.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bound of t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The noiseless t stays between minus and plus this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dimensions of s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width of the code that holds everything but the class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noise on s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard deviation of the Gaussian noise added to s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channels for t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width of the first of two convolutions in the encoder of t. 0 leaves them out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channels for s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same for the encoder of s and, mirrored, for the reconstructor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outer layer width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hidden layer next to the image, in the encoders and the reconstructor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inner layer width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hidden layer next to the code, in the encoders and the reconstructor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Critic width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of the critic&apos;s two hidden layers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Critic updates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Updates of the critic in one step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Critic&apos;s learning rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adam&apos;s rate for the critic. It stays constant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of I(S;T) for t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the I(S;T) term&apos;s gradient reaches the encoder of t.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest random shift of the images that train t, in pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random rotation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest random turn of the images that train t, in degrees.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest random stretch of the images that train t, as a fraction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be between %2 and %3, not %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a whole number, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot;. &quot;disenib train --help&quot; lists them.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Sheets</name>
    <message>
        <source>s alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>t alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>s of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>s of A, t of B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>s of B, t of A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>high</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run keeps no past to replay: it is recorded, or a small copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>t knows little yet: it names %1 of the images rightly, and guessing would name %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>t predicts the digit in part (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>t predicts the class in part (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>t predicts the digit (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>t predicts the class (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; the audit finds next to none of it in s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; s still leaks at least %2 of its %3 nats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, but s holds it too: at least %2 of its %3 nats. The codes are entangled.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>slant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stroke width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>thickness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left–right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up–down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rotation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Train</name>
    <message>
        <source>&quot;%1&quot; exists. Add --force to overwrite it, or continue it with --resume.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step %1, accuracy %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Training goes on, and will try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 They are saved in &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved &quot;%1&quot; at step %2 of %3. --resume continues it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: disenib train --out RUN [options]
       disenib train --resume RUN [options]

Trains DisenIB and saves the run. Ctrl-C saves and stops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run file to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue this run, in place unless --out is given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file or folder, or mnist-sample (the default), mnist, fashion-mnist or shapes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>classroom (the default).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>disenib (the default).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short for --set seed=N.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length of the schedule. With --resume, a larger N trains more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short for --set threads=N.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cpu (the default). This build has no CUDA.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings as JSON, as &quot;inspect --json&quot; prints them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change one setting. May be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save and stop after step N of the schedule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure the full figures and store them in the run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwrite an existing --out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings, with their defaults for MNIST; other data changes some. Those marked * can also be set with --resume:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: default %2, from %3 to %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a number such as 2 or 0.5, not &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the run to write with --out RUN, or continue one with --resume RUN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A resumed run keeps its settings: leave out --preset, --method and --config.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A resumed run remembers how its data is read: leave out the flags that change that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This build cannot train with CUDA. Use --device cpu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--device must be cpu or cuda, not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--stop-after needs a step, not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--set needs KEY=VALUE, not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Training</name>
    <message>
        <source>This is a small copy of a run. It has no optimiser state, so it cannot be trained further. Use the full run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loss stopped being finite by step %1, so training went back to the last good weights, from step %2. Lower the learning rate or the loss weights before you go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run was trained with another build or processor (%1). It continues, but may differ from an unbroken run.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>disenib::BarChart</name>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>disenib::CodeMap</name>
    <message>
        <source>Held-out images in T</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held-out images in S</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>read rightly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mistaken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>≥ %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt; %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>principal plane of %1, axis %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>separating plane of %1, axis %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, read as %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>disenib::ConfusionPlot</name>
    <message>
        <source>Held-out images, by class and by reading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>read from t as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true class</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>disenib::DataChoices</name>
    <message>
        <source>Label column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap rows and columns, for images that lie mirrored on their side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap light and dark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column of the table that holds each image&apos;s class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The width to train at. Smaller images train faster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The height to train at.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use about this many, drawn from each class in proportion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the last</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>disenib::DataCommands</name>
    <message>
        <source>&amp;Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Built-in Digits…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All of &amp;MNIST…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fashion-MNIST…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Shapes…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open a File: CSV, npz, IDX…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a file of data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a Fol&amp;der: Pictures by Class, IDX, CIFAR-10…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a folder of data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Review This Run&apos;s Data…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where is this run&apos;s data?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>disenib::DataDialog</name>
    <message>
        <source>%1 grey images of %2×%3 in %4 classes: %5 to train on, %6 held out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 colour images of %2×%3 in %4 classes: %5 to train on, %6 held out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files skipped: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To train on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first few</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download (%1 MB)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downloading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This data has to be downloaded once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This data cannot be used as it is.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>disenib::Document</name>
    <message>
        <source>Some files were skipped, or the images scaled down. Data &gt; Review says which.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to save yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Nothing on disk has changed. Try Save As in another place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A small copy would replace the full run. Give it another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved a small copy as &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Autosave failed. %1 Save the run yourself.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>disenib::ExperimentsPage</name>
    <message>
        <source>Draw again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw other styles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Morph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With s alone the class should stay, and with t alone the style.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random styles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each row is a style that no image has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traversal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each row moves A along one direction, over the data&apos;s range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A is the source on every page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B is for swaps and morphs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The style of one image, and the class of the other.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>disenib::Exporter</name>
    <message>
        <source>E&amp;xport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Metrics as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Latents as npz…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training &amp;Replay as GIF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The swap grid at each moment of the timeline. A recorded run or a small copy has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save or copy this figure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as animated GIF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to copy yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to save yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was saved: the name of a %1 file must end in .%2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving &quot;%1&quot;…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>disenib::FactorsCard</name>
    <message>
        <source>True factors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R²: the share of each factor&apos;s variance, on held-out images, that a fresh probe recovers from the noisy code. 1 is all of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R² from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured when the run finishes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>s should hold them, and t not.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>disenib::FiguresCard</name>
    <message>
        <source>Figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often the decoder names the right class from the noiseless t.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I(T;Y)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What t tells of the class, at least. It cannot exceed H(Y).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I(X;T)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What t tells of the image. At maximum compression it falls to H(Y).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I(S;T), audit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A true lower bound: what a separate probe learns of t&apos;s prediction from s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I(S;T), critic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The critic&apos;s own estimate. The encoders train to fool it, so it reads low.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class from s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often the audit&apos;s probe names the true class from s alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error a pixel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reconstruction&apos;s mean squared error, for pixels from 0 to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swaps that work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often a separate classifier reads R(s, another class) as that class. It is measured when a run finishes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 nats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, near its limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, chance %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>when finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full figures, %1 held-out images.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live estimate, %1 held-out images.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>disenib::FileCommands</name>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the R&amp;ecorded Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a Small &amp;Copy…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the model and its curves alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save this run first?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its training since the last save is lost otherwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DisenIB runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>disenib::HandwritingPage</name>
    <message>
        <source>What the model sees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your picture, prepared as the training images were, and what the model makes of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first picture&apos;s s, with each class in turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every digit in this hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every class in this style</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write one digit here,
or drop a photo of one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop a picture here,
or draw one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a mouse, a pen or a finger. It becomes the source on every page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your digit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing pad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo the Last Stroke</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Clear the Pad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open a Picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste a Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clipboard holds no picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text to write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you type is written in the same hand, and follows the s sliders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write something</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has no class for &quot;%1&quot;, so that is left out.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>disenib::LatentsPage</name>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a point, or drag its ring.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to the image&apos;s own codes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both maps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thumbnails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in with the wheel to see more of them.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>disenib::LivePage</name>
    <message>
        <source>Other rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take s from other held-out images.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each row should keep its style, and each column its class. Click a row to replace it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>disenib::LivePlot</name>
    <message>
        <source>%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>disenib::MainWindow</name>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your handwriting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recorded run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1[*] – DisenIB Explorer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About DisenIB Explorer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;h3&gt;DisenIB Explorer %1&lt;/h3&gt;&lt;p&gt;The method: Z. Pan, L. Niu, J. Zhang and L. Zhang, “Disentangled Information Bottleneck”, AAAI 2021.&lt;/p&gt;&lt;p&gt;The digits: MNIST, by Y. LeCun, C. Cortes and C. Burges, CC BY-SA 3.0. Fashion-MNIST is by Zalando Research, under the MIT licence.&lt;/p&gt;&lt;p&gt;Built with Qt, LibTorch, QCustomPlot and OpenCV. Free software under the GNU GPL, version 3 or later.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>disenib::MapCard</name>
    <message>
        <source>Look for one cluster a class. A disc&apos;s area counts the images piled in its middle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for one well-mixed cloud. A class with a place of its own has leaked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T: which digit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S: how it is written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T: which class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S: the style</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Principal components</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best-separating plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two dimensions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Principal components show the most variance. The best-separating plane shows the classes as far apart as they get, and so reveals a leak. It is fitted on half of the images, and shows the other half.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dimension across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dimension up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The decoder names the class from t: %1 (chance %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A probe names the class from s: %1 (chance %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From all of the code&apos;s dimensions, on %1 held-out images.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>disenib::MessageArea</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A window closed unexpectedly with an unsaved run. It was autosaved at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locate the data…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That needs this run&apos;s data, and it is no longer at &quot;%1&quot;. Where is it now?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>disenib::MistakesCard</name>
    <message>
        <source>Mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a cell to see its images, and an image to make it A.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the next of these images.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 read as %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All mistakes: %1 of %2 images</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>disenib::ModelCard</name>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two codes, kept apart by the critic W.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Independence: minimise I(S;T)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch it off while training, and watch the class leak into s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More settings: Restart to apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More settings…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>disenib::ModelDiagram</name>
    <message>
        <source>The image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The encoder of t. Noise on its output limits what t can carry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code for the class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The decoder. It predicts the class from t alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The class. R trains on the true label; Try it gives R the prediction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The critic. It tries to tell whether an s and a t come from one image, and the encoders try to stop it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The encoder of s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code for the style: all but the class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reconstructor. It draws the image from s and the class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reconstruction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diagram of the model</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>disenib::Plot</name>
    <message>
        <source>Reset zoom</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>disenib::PlotsPanel</name>
    <message>
        <source>Both curves should meet H(Y): all of the class, and nothing else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower is better. Trust the audit: the encoders learn to fool the critic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It falls as s learns the style.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>disenib::PreviewPanel</name>
    <message>
        <source>prepared image x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>source x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reconstruction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>class: p = D(t)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your drawing appears here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s copy appears here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>disenib::ScatterPlot</name>
    <message>
        <source>Too many colours to list: hover over a point.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>disenib::SettingsDialog</name>
    <message>
        <source>More settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore the classroom preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart with these</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These need a restart. Those in bold differ from the current run.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>disenib::SliderBank</name>
    <message>
        <source>Rename…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>disenib::SliderPanel</name>
    <message>
        <source>t: which digit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>s: how it is written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>t: which class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>s: the style</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raw dimensions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One slider for each dimension, instead of the directions that matter most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is switched off because its two ends give the same picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click its name to rename it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename the direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name is saved with the run. An empty one brings back the measured name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glide to a class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glide t to the centre of class %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>disenib::TimelineBar</name>
    <message>
        <source>Live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fork from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Viewing step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run keeps no past. Press Train to make one that does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train first: there is no past yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay the training.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to see the model as it was. Training goes on undisturbed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return to the latest model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are looking at the latest model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue from this moment with other settings, beside the original&apos;s curves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First drag the timeline back to a moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latest, step %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>disenib::TrainingPlot</name>
    <message>
        <source>%1 set to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>indep. off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>indep. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pred. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>recon. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rate %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MSE a pixel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What t holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I(T;Y)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I(X;T)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H(Y)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What s and t share: I(S;T)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>audit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>critic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reconstruction error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R(s, y) against x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fork</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forked here; the faint curves are the original</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>disenib::TransportBar</name>
    <message>
        <source>Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start again from step 0, with the current settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slows training for a class. It does not change what is learned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 steps a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train on one batch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step needs a paused, unfinished run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop after this step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a fresh run with these settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add half as many steps again, starting at the full learning rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on training.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data: %1 built-in digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data: %1, %2 images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data: %1 (not found)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
%2 images to train on, %3 held out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No run. Choose data, or open a run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a recorded run. Press Train to learn a fresh one, live.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a small copy of a run. Train starts a fresh one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaying to the fork at step %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training, %1, %2 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished %1 steps. Measuring the full figures…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished %1 steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forked at %1. Change a setting, then Train.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused, %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>disenib::TryItCard</name>
    <message>
        <source>Try it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick an image, then drag: t changes which digit it is, s how it is written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick an image, then drag: t changes its class, and s everything else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offer other held-out images.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Randomise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take t from one random image and s from another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to the image&apos;s own codes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>held-out images</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
