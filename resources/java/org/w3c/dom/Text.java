package org.w3c.dom;

/** Only its name. An IDE offers this import for Hadoop's Text, and a driver that takes it compiles and then fails. */
public interface Text {
}
