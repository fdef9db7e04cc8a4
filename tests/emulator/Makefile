# make -C <this folder> BOARD=pico|microbit OUT=/absolute/path/to/program   (writes nothing else)
HERE := $(dir $(lastword $(MAKEFILE_LIST)))
BOARD ?= pico
SOURCES := $(wildcard $(HERE)*.c $(HERE)$(BOARD)/*.c)
CFLAGS ?= -O2 -flto -Wall -Wextra -Werror -Wno-unused-parameter

ifeq ($(filter /%,$(OUT)),)
$(error say where the program goes: make OUT=/absolute/path/to/program)
endif

$(OUT): $(SOURCES) $(HERE)emulator.h $(HERE)$(BOARD)/board.h $(HERE)Makefile
	mkdir -p $(@D)
	$(CC) -std=gnu11 -D_GNU_SOURCE $(CFLAGS) -I$(HERE) -I$(HERE)$(BOARD) $(SOURCES) -o $@ $(LDFLAGS) \
		-lunicorn -lpng -lm
