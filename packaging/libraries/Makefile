# make -f THIS -C FOLDER PORT=web|windows: builds the sources that `fetch` unpacked in FOLDER into
# PORT/libraries.a and PORT/include. Their own configure scripts would take longer than this does.
here := $(dir $(abspath $(lastword $(MAKEFILE_LIST))))
include source/cairo/src/Makefile.sources source/pixman/pixman/Makefile.sources

sdl_folders := . atomic audio audio/disk audio/dummy cpuinfo dynapi events file haptic joystick \
    libm locale misc power render render/software sensor stdlib thread timer video video/yuv2rgb

include $(here)$(PORT).mk

sdl := $(wildcard $(sdl_folders:%=source/sdl/src/%/*.c)) $(sdl_files:%=source/sdl/src/%)
zlib := $(patsubst %,source/zlib/%.c,adler32 compress crc32 deflate inffast inflate inftrees trees \
    uncompr zutil)
png := $(filter-out %/pngtest.c,$(wildcard source/png/png*.c))
freetype := $(patsubst %,source/freetype/src/%.c,autofit/autofit cff/cff gzip/ftgzip psaux/psaux \
    pshinter/pshinter psnames/psnames sfnt/sfnt smooth/smooth truetype/truetype \
    $(addprefix base/ft,base bbox bitmap debug fstype glyph init mm synth system type1))
fribidi := $(wildcard source/fribidi/lib/*.c)
expat := $(patsubst %,source/expat/expat/lib/xml%.c,parse role tok)
pixman := $(libpixman_sources:%=source/pixman/pixman/%)
cairo := $(addprefix source/cairo/src/,$(cairo_sources) $(cairo_png_sources) $(cairo_pdf_sources) \
    $(cairo_svg_sources) $(cairo_ft_sources))
# HarfBuzz is one long compilation, so it starts first.
sources := source/harfbuzz/src/harfbuzz.cc $(sdl) $(zlib) $(png) $(freetype) $(fribidi) $(pixman) \
    $(cairo) $(expat) $(epoxy)
objects := $(sources:source/%=$(PORT)/%.o)

flags := -Os -w -ffunction-sections -fdata-sections -DNDEBUG -I$(PORT)/include -I$(here)config
$(PORT)/sdl/%: flags += $(sdl_flags)
$(PORT)/zlib/%: flags += -O2
$(PORT)/png/%: flags += -O2
$(PORT)/freetype/%: flags += -DFT2_BUILD_LIBRARY -DFT_CONFIG_OPTION_SYSTEM_ZLIB \
    '-DFT_CONFIG_MODULES_H="freetype_modules.h"'
$(PORT)/fribidi/% $(PORT)/pixman/% $(PORT)/cairo/%: flags += -DHAVE_CONFIG_H -DFRIBIDI_LIB_STATIC
$(PORT)/fribidi/%: flags += -Isource/fribidi/lib
$(PORT)/harfbuzz/%: flags += -fno-exceptions -fno-rtti -fno-threadsafe-statics -DHB_NO_AAT \
    -DHB_NO_BITMAP -DHB_NO_BUFFER_SERIALIZE -DHB_NO_COLOR -DHB_NO_DRAW -DHB_NO_NAME \
    -DHB_NO_PRAGMA_GCC_DIAGNOSTIC_ERROR

.DEFAULT_GOAL := $(PORT)/libraries.a
$(PORT)/libraries.a: $(objects)
	rm -f $@
	$(AR) rcs $@ $^

$(PORT)/%.c.o: source/%.c $(PORT)/include
	@mkdir -p $(@D)
	$(CC) $(flags) -c $< -o $@

$(PORT)/%.cc.o: source/%.cc $(PORT)/include
	@mkdir -p $(@D)
	$(CXX) $(flags) -c $< -o $@

$(PORT)/include: $(epoxy)
	rm -rf $@ $@.new
	mkdir -p $@.new
	cp -r source/sdl/include/*.h source/zlib/zlib.h source/zlib/zconf.h source/png/png.h \
	    source/png/pngconf.h source/freetype/include/* source/harfbuzz/src/hb*.h \
	    source/fribidi/lib/fribidi*.h source/pixman/pixman/pixman.h source/epoxy/include/epoxy \
	    $(patsubst %,source/cairo/src/cairo%.h,-deprecated -ft -pdf -svg) source/cairo/src/cairo.h \
	    source/expat/expat/lib/expat.h source/expat/expat/lib/expat_external.h \
	    source/cairo/cairo-version.h $(here)config/cairo-features.h /usr/include/cglm $@.new
	cp source/png/scripts/pnglibconf.h.prebuilt $@.new/pnglibconf.h
	sed 's/@PIXMAN_VERSION_MAJOR@/0/; s/@PIXMAN_VERSION_MINOR@/42/; s/@PIXMAN_VERSION_MICRO@/2/' \
	    source/pixman/pixman/pixman-version.h.in >$@.new/pixman-version.h
	sed 's/@SIZEOF_INT@/4/; s/@FRIBIDI_MSVC_BUILD_PLACEHOLDER@//; s/@[A-Z_]*@/1/' \
	    source/fribidi/lib/fribidi-config.h.in >$@.new/fribidi-config.h
	mv $@.new $@
