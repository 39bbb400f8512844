"""Problems, files and limits: what every other package stands on."""
